package chalk

// addInOtherFonts is not reached, as a browser lets nobody read its fonts. It draws with them instead: see [DeviceFonts].
func (*shapedLine) addInOtherFonts(string) {}
