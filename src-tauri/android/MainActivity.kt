// scripts/android puts the app's identifier in place of this package.
package identifier

import android.content.Intent
import android.content.pm.PackageManager
import android.os.Build
import android.os.Bundle
import android.view.View
import android.webkit.WebView
import androidx.activity.enableEdgeToEdge
import androidx.annotation.Keep
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

private const val LOCAL_NETWORK = "android.permission.ACCESS_LOCAL_NETWORK"

class MainActivity : TauriActivity() {
    /**
     * A change of font or display size makes a new activity, and Tauri's Back callback stays with
     * the first (`init` in AppPlugin.kt). Wry adds one to each (`setWebView` in WryActivity.kt).
     */
    override val handleBackNavigation: Boolean = true

    override fun onCreate(savedInstanceState: Bundle?) {
        // After a kill, Android starts the app again with the link that it was first opened by.
        val isFromRecents = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
        if (savedInstanceState != null || isFromRecents) intent.data = null
        enableEdgeToEdge()
        super.onCreate(savedInstanceState)
        keepClearOfBars()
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
        webView.settings.textZoom = 100
        webView.settings.defaultFontSize = (16 * resources.configuration.fontScale).toInt()
    }

    /** An older WebView tells the page of no safe area, so the page is given no unsafe one. */
    private fun keepClearOfBars() {
        val content = findViewById<View>(android.R.id.content)
        content.setBackgroundResource(R.color.ground)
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
        if (Build.VERSION.SDK_INT >= 37 && checkSelfPermission(LOCAL_NETWORK) != PackageManager.PERMISSION_GRANTED) {
            requestPermissions(arrayOf(LOCAL_NETWORK), 0)
        }
    }

    @Keep
    fun share(text: String) {
        val message = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
        startActivity(Intent.createChooser(message, null))
    }
}
