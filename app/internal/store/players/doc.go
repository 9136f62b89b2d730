// Package players keeps the people of the history.
//
// Only a person's own document holds their name. [TakeNames] turns the names that were typed into IDs
// before something is saved, and [ShowNames] turns them back. A merge makes one person point to
// another, the head, and changes nothing else, so it can be undone.
//
// Each document notes whom it names with [AddMentions]. That gives a player's figures, and tells who can be erased.
package players
