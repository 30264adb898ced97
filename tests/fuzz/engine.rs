//! Every line gets one line of JSON for an answer.

#![no_main]

// `ludo-arena` is only a binary.
#[path = "../../arena/src/engine.rs"]
mod engine;
#[path = "../../arena/src/protocol.rs"]
mod protocol;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut output = Vec::new();
    engine::run(&mut { input }, &mut output).expect("memory cannot fail");
    let lines = |bytes: &[u8]| bytes.split_inclusive(|&byte| byte == b'\n').count();
    assert_eq!(lines(&output), lines(input));
    for answer in serde_json::Deserializer::from_slice(&output).into_iter::<serde_json::Value>() {
        assert!(answer.expect("an answer is JSON").is_object());
    }
});
