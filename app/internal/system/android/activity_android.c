// The manifest starts the app here and not in Fyne, so that this file stands
// between Android and Fyne's callbacks. Android makes every such call on its
// main thread.
//
// Fyne knows of one window and one queue of input for the life of the process.
// Android makes a new activity each time the app is opened after Back, and may
// take the old one down only after the new one is up.

#include <android/native_activity.h>
#include <android/window.h>
#include <jni.h>
#include <pthread.h>
#include <stdbool.h>

// Fyne defines this function. It is weak because cgo also links this package on its own.
#pragma weak ANativeActivity_onCreate

static ANativeActivityCallbacks fyne;

// The newest activity. Other threads read it, under the lock.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static ANativeActivity *current;

// The window that Fyne draws on, and the activities from which it has that and its input.
static ANativeWindow *fynesWindow;
static ANativeActivity *windowOwner, *inputOwner;

static void setCurrent(ANativeActivity *activity) {
	pthread_mutex_lock(&lock);
	current = activity;
	pthread_mutex_unlock(&lock);
}

static void onWindowDestroyed(ANativeActivity *activity, ANativeWindow *window) {
	if (activity == windowOwner) {
		windowOwner = NULL;
		fynesWindow = NULL;
		fyne.onNativeWindowDestroyed(activity, window);
	}
}

// Android 9 does not report a window that went while the app was hidden, as it
// is by the file picker. Fyne would draw on the dead one for good, and show black.
static void onWindowCreated(ANativeActivity *activity, ANativeWindow *window) {
	if (windowOwner != NULL) {
		onWindowDestroyed(windowOwner, fynesWindow); // Fyne looks into neither, so they may be gone
	}
	windowOwner = activity;
	fynesWindow = window;
	fyne.onNativeWindowCreated(activity, window);
}

// Fyne lets go of the old queue by itself when it gets a new one.
static void onInputCreated(ANativeActivity *activity, AInputQueue *queue) {
	inputOwner = activity;
	fyne.onInputQueueCreated(activity, queue);
}

static void onInputDestroyed(ANativeActivity *activity, AInputQueue *queue) {
	if (activity == inputOwner) {
		inputOwner = NULL;
		fyne.onInputQueueDestroyed(activity, queue);
	}
}

// Fyne stops drawing when it hears of this, so it hears only of the newest activity.
static void onDestroy(ANativeActivity *activity) {
	if (activity == current) {
		setCurrent(NULL);
		fyne.onDestroy(activity);
	}
}

// Up to Android 8.1, only a thread with a message loop can make the clipboard's
// manager, and Fyne asks from one without. The activity keeps the one made here.
static void prepareClipboard(ANativeActivity *activity) {
	JNIEnv *env = activity->env;
	jclass activityClass = (*env)->GetObjectClass(env, activity->clazz); // despite its name, the activity itself
	jmethodID getSystemService = (*env)->GetMethodID(env, activityClass, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;");
	if (getSystemService != NULL) {
		(*env)->CallObjectMethod(env, activity->clazz, getSystemService, (*env)->NewStringUTF(env, "clipboard"));
	}
	if ((*env)->ExceptionCheck(env)) {
		(*env)->ExceptionClear(env); // the app can do without pasting
	}
}

void couillon_onCreate(ANativeActivity *activity, void *state, size_t size) {
	setCurrent(activity);
	prepareClipboard(activity);
	ANativeActivity_onCreate(activity, state, size);
	fyne = *activity->callbacks;
	activity->callbacks->onNativeWindowCreated = onWindowCreated;
	activity->callbacks->onNativeWindowDestroyed = onWindowDestroyed;
	activity->callbacks->onInputQueueCreated = onInputCreated;
	activity->callbacks->onInputQueueDestroyed = onInputDestroyed;
	activity->callbacks->onDestroy = onDestroy;
}

// Through the activity, any thread may set the window's flags.
void couillon_keepScreenOn(bool on) {
	const uint32_t flag = AWINDOW_FLAG_KEEP_SCREEN_ON;
	pthread_mutex_lock(&lock);
	if (current != NULL) {
		ANativeActivity_setWindowFlags(current, on ? flag : 0, on ? 0 : flag);
	}
	pthread_mutex_unlock(&lock);
}
