// Package club keeps tournaments, seasons and house rules.
//
// Each is a [model.Item], saved whole at every change. A save is refused if the lineage in the
// database is not the one that was read, since another window has then changed it. Of several
// versions of one item, the first that is not in the bin counts.
package club
