<?xml version="1.0" encoding="utf-8"?>
<!-- A launcher shows the middle two thirds, cut to a shape of its own. -->
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
	<background android:drawable="@color/slate" />
	<foreground>
		<inset android:drawable="@drawable/chalk" android:inset="16%" />
	</foreground>
</adaptive-icon>
