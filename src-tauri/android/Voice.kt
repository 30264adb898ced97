// scripts/android puts the app's identifier in place of this package.
package identifier

import android.content.Context
import android.speech.tts.TextToSpeech
import android.speech.tts.UtteranceProgressListener
import java.util.Locale

/** The system's voice. [onEnd] is called, on any thread, when the last words have been said or have failed. */
class Voice(
    context: Context,
    private val onEnd: () -> Unit,
) : UtteranceProgressListener() {
    private var isStarting = true
    private val waiting = mutableListOf<Pair<String, String>>()

    @Volatile
    private var lastId = 0

    private val engine = TextToSpeech(context) { started() }

    init {
        engine.setOnUtteranceProgressListener(this)
    }

    /** An engine that could not start refuses every `speak`. */
    private fun started() {
        isStarting = false
        waiting.forEach { (text, language) -> say(text, language) }
        waiting.clear()
    }

    fun say(
        text: String,
        language: String,
    ) {
        if (isStarting) {
            waiting.add(text to language)
            return
        }
        lastId += 1
        engine.setLanguage(Locale.forLanguageTag(language))
        if (engine.speak(text, TextToSpeech.QUEUE_ADD, null, "$lastId") == TextToSpeech.ERROR) onEnd()
    }

    fun hush() {
        waiting.clear()
        engine.stop()
    }

    fun close() = engine.shutdown()

    override fun onStart(id: String?) = Unit

    override fun onDone(id: String?) {
        if (id == "$lastId") onEnd()
    }

    @Deprecated("Its successor calls it")
    override fun onError(id: String?) = onDone(id)
}
