<?xml version="1.0" encoding="utf-8"?>
<!-- It asks for no permission: files pass through the system's picker.
     The ID and the version come from FyneApp.toml. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="@ID@">

	<!-- From 35 on, the window is edge to edge and Fyne is not told of the keyboard, which then covers low fields.
	     From 36 on, Android no longer delivers Back in the way that Fyne listens for. -->
	<uses-sdk android:minSdkVersion="21" android:targetSdkVersion="34" />
	<uses-feature android:glEsVersion="0x00020000" android:required="true" />

	<!-- allowBackup: the history goes to no server. -->
	<application
		android:label="Couillon"
		android:icon="@mipmap/icon"
		android:allowBackup="false"
		android:debuggable="false"
		android:extractNativeLibs="true">

		<!-- configChanges: the activity outlives a rotation, and every other change.
		     singleTask: Fyne can serve only one activity at a time. -->
		<activity
			android:name="org.golang.app.GoNativeActivity"
			android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|density|keyboard|keyboardHidden|navigation|touchscreen|uiMode|fontScale|locale|layoutDirection|mcc|mnc"
			android:exported="true"
			android:launchMode="singleTask"
			android:theme="@style/Slate"
			android:windowSoftInputMode="adjustResize">
			<meta-data android:name="android.app.lib_name" android:value="couillon" />
			<!-- See app/internal/system/android/activity_android.c. -->
			<meta-data android:name="android.app.func_name" android:value="couillon_onCreate" />
			<intent-filter>
				<action android:name="android.intent.action.MAIN" />
				<category android:name="android.intent.category.LAUNCHER" />
			</intent-filter>
		</activity>
	</application>
</manifest>
