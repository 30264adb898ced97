// scripts/android puts the app's identifier in place of this package.
package identifier

import android.content.Intent
import android.content.pm.PackageManager
import android.content.res.Configuration
import android.os.Build
import android.os.Bundle
import android.view.View
import android.webkit.WebView
import androidx.activity.addCallback
import androidx.activity.enableEdgeToEdge
import androidx.annotation.Keep
import androidx.appcompat.app.AppCompatDelegate
import androidx.core.content.FileProvider
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import java.io.File

private const val LOCAL_NETWORK = "android.permission.ACCESS_LOCAL_NETWORK"

class MainActivity : TauriActivity() {
    private var page: WebView? = null
    private var voice: Voice? = null

    override fun onCreate(savedInstanceState: Bundle?) {
        // After a kill, Android starts the app again with the link that it was first opened by.
        val isFromRecents = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
        if (savedInstanceState != null || isFromRecents) intent.data = null
        super.onCreate(savedInstanceState)
        paintBars()
        keepClearOfBars()
        handleBack()
    }

    /** Wry leaves the WebView running, and it would go on talking to the next activity's client. */
    override fun onDestroy() {
        super.onDestroy()
        voice?.close()
        page?.destroy()
    }

    /** Night is among the manifest's `configChanges`, so it does not make a new activity. */
    override fun onConfigurationChanged(newConfig: Configuration) {
        super.onConfigurationChanged(newConfig)
        paintBars()
    }

    /**
     * After a kill, a new link comes here before the deep-link plugin has loaded, and it drops the
     * link (`isDeepLink` in DeepLinkPlugin.kt). Its `load` then reads the activity's intent.
     */
    override fun onNewIntent(intent: Intent) {
        setIntent(intent)
        super.onNewIntent(intent)
    }

    /** Text zoom would grow the words and not their boxes. A larger base size grows both. */
    override fun onWebViewCreate(webView: WebView) {
        super.onWebViewCreate(webView)
        page = webView
        webView.settings.textZoom = 100
        webView.settings.defaultFontSize = (16 * resources.configuration.fontScale).toInt()
    }

    /**
     * A change of font or display size makes a new activity, and Tauri's Back callback stays with
     * the first (`init` in AppPlugin.kt). Wry's asks `canGoBack`, which is false for a table that was
     * opened with no tap (tauri#13957).
     */
    private fun handleBack() {
        onBackPressedDispatcher.addCallback(this) {
            val depth = page?.copyBackForwardList()?.currentIndex ?: 0
            if (depth > 0) page?.evaluateJavascript("history.back()", null) else moveTaskToBack(true)
        }
    }

    private fun paintBars() {
        enableEdgeToEdge()
        findViewById<View>(android.R.id.content).setBackgroundColor(getColor(R.color.ground))
    }

    /** An older WebView tells the page of no safe area, so the page is given no unsafe one. */
    private fun keepClearOfBars() {
        val content = findViewById<View>(android.R.id.content)
        val covers =
            WindowInsetsCompat.Type.systemBars() or
                WindowInsetsCompat.Type.displayCutout() or
                WindowInsetsCompat.Type.ime()
        ViewCompat.setOnApplyWindowInsetsListener(content) { view, all ->
            val insets = all.getInsets(covers)
            view.setPadding(insets.left, insets.top, insets.right, insets.bottom)
            WindowInsetsCompat.CONSUMED
        }
    }

    // Only src/phone/android.rs calls the methods below, so R8 would drop them without @Keep.

    @Keep
    fun askForLocalNetwork() {
        if (!mayUseLocalNetwork()) requestPermissions(arrayOf(LOCAL_NETWORK), 0)
    }

    @Keep
    fun mayUseLocalNetwork(): Boolean =
        Build.VERSION.SDK_INT < 37 || checkSelfPermission(LOCAL_NETWORK) == PackageManager.PERMISSION_GRANTED

    /** AppCompat reports the change to `onConfigurationChanged`. */
    @Keep
    fun applyTheme(theme: String) {
        delegate.localNightMode =
            when (theme) {
                "light" -> AppCompatDelegate.MODE_NIGHT_NO
                "dark" -> AppCompatDelegate.MODE_NIGHT_YES
                else -> AppCompatDelegate.MODE_NIGHT_FOLLOW_SYSTEM
            }
    }

    @Keep
    fun share(text: String) {
        val message = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
        startActivity(Intent.createChooser(message, null))
    }

    @Keep
    fun sharePicture(path: String) {
        val picture = FileProvider.getUriForFile(this, "$packageName.fileprovider", File(path))
        val message = Intent(Intent.ACTION_SEND).setType("image/png").putExtra(Intent.EXTRA_STREAM, picture)
        startActivity(Intent.createChooser(message.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION), null))
    }

    @Keep
    fun speak(
        text: String,
        language: String,
    ) {
        if (text.isEmpty()) {
            voice?.hush()
            return
        }
        // ui/src/platform/speech.rs waits for this event.
        val tellPage = Runnable { page?.evaluateJavascript("dispatchEvent(new Event('end'))", null) }
        if (voice == null) voice = Voice(this) { runOnUiThread(tellPage) }
        voice?.say(text, language)
    }
}
