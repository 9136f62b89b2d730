// Package model holds the things that the history keeps, apart from how they are stored. It reads
// no clock, file or database, and nor does any package in its folder.
//
// A [Person] is a random ID with a name. Everything else holds that ID when it is stored and the name
// when it is shown, so a rename or a merge reaches it without changing it. An [Item] lists those
// places in its [NameGroup]s.
//
// A [Tournament], a [Season] and [HouseRules] are items. The [Identity] of each has a lineage, which
// grows by one revision at every change. Two copies are compared by their lineages, and never by a clock.
// A match needs none, as its journal is already the list of its changes.
//
// A [Fault] is a failure that the user is told of.
package model
