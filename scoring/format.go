package scoring

// Format is the format of the match files that this package writes. It reads every earlier one too.
const Format = 2

// archiveFormat is the newest format of an archive. What it adds to [Format]
// lies outside the matches, in the sections that [File.Extra] holds.
const archiveFormat = 4
