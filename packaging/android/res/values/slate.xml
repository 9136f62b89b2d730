<?xml version="1.0" encoding="utf-8"?>
<resources>
	<color name="slate">#212A29</color>
	<!-- The theme that Fyne expects, on slate while the app starts. -->
	<style name="Slate" parent="@android:style/Theme">
		<item name="android:windowNoTitle">true</item>
		<item name="android:windowBackground">@color/slate</item>
	</style>
</resources>
