// The manifest starts the app here and not in Fyne, only so that the activity
// is known: through it, any thread may set the window's flags.

#include <android/native_activity.h>
#include <android/window.h>
#include <pthread.h>
#include <stdbool.h>

// Fyne defines this function. It is weak because cgo also links this package on its own.
#pragma weak ANativeActivity_onCreate

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static ANativeActivity *current;
static void (*fyneOnDestroy)(ANativeActivity *);

static void onDestroy(ANativeActivity *activity) {
	pthread_mutex_lock(&lock);
	if (current == activity) {
		current = NULL;
	}
	pthread_mutex_unlock(&lock);
	fyneOnDestroy(activity);
}

void couillon_onCreate(ANativeActivity *activity, void *state, size_t size) {
	pthread_mutex_lock(&lock);
	current = activity;
	pthread_mutex_unlock(&lock);
	ANativeActivity_onCreate(activity, state, size);
	fyneOnDestroy = activity->callbacks->onDestroy;
	activity->callbacks->onDestroy = onDestroy;
}

void couillon_keepScreenOn(bool on) {
	const uint32_t flag = AWINDOW_FLAG_KEEP_SCREEN_ON;
	pthread_mutex_lock(&lock);
	if (current != NULL) {
		ANativeActivity_setWindowFlags(current, on ? flag : 0, on ? 0 : flag);
	}
	pthread_mutex_unlock(&lock);
}
