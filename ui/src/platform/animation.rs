//! Animations along a path, which CSS cannot write. The browser runs them off the main thread.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    type Animatable;
    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &Object, timing: &Object) -> Running;

    type Running;
    #[wasm_bindgen(method)]
    fn cancel(this: &Running);
}

/// It stops when it is dropped.
pub struct Animation(Running);

impl Animation {
    /// Takes an element through these transforms, in equal times.
    pub fn through(element: &Element, transforms: &[String], ms: u32, easing: &str) -> Self {
        let transforms: Array = transforms.iter().map(JsValue::from).collect();
        let keyframes = object(&[("transform", transforms.into())]);
        let timing = object(&[("duration", ms.into()), ("easing", easing.into())]);
        Self(element.unchecked_ref::<Animatable>().animate(&keyframes, &timing))
    }
}

impl Drop for Animation {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

fn object(fields: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &(*name).into(), value).expect("a new object takes any field");
    }
    object
}
