package app.familyludo.ludo

import android.content.Intent
import android.content.pm.PackageManager
import android.os.Build
import android.os.Bundle
import android.view.View
import android.webkit.WebView
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

private const val LOCAL_NETWORK = "android.permission.ACCESS_LOCAL_NETWORK"

class MainActivity : TauriActivity() {
  override fun onCreate(savedInstanceState: Bundle?) {
    // After a kill, Android starts the app again with the link that it was first opened by.
    val isFromRecents = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
    if (savedInstanceState != null || isFromRecents) intent.data = null
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    keepClearOfBars()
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
    ViewCompat.setOnApplyWindowInsetsListener(content) { view, all ->
      val insets = all.getInsets(
        WindowInsetsCompat.Type.systemBars() or
          WindowInsetsCompat.Type.displayCutout() or
          WindowInsetsCompat.Type.ime()
      )
      view.setPadding(insets.left, insets.top, insets.right, insets.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }

  /** The shell calls this when a request is about to go to the home network. */
  @androidx.annotation.Keep
  fun askForLocalNetwork() {
    if (Build.VERSION.SDK_INT >= 37 &&
      checkSelfPermission(LOCAL_NETWORK) != PackageManager.PERMISSION_GRANTED
    ) {
      requestPermissions(arrayOf(LOCAL_NETWORK), 0)
    }
  }
}
