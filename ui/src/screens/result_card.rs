//! A result as a picture, and the sheet that shares it.

use js_sys::{Array, Promise};
use ludo_client::presentation::{Cast, Colour, ending, words};
use ludo_client::view::ResultView;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement, Path2d};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::parts::{Glyph, Icon, SheetFrame, outline};
use crate::platform::share;

const SIDE: f64 = 1080.0;
const MARGIN: f64 = 90.0;
const LINE: f64 = 96.0;
const CREAM: &str = "#fbf6e9";
const GOLD: &str = "#ffd24a";
const PALE: &str = "#b9d2ce";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: ResultView,
}

#[component]
pub fn ShareSheet(Props { view }: &Props) -> Html {
    let (canvas, has_failed) = (use_node_ref(), use_state(|| false));
    let report = {
        let has_failed = has_failed.setter();
        move |result: Result<(), JsValue>| {
            has_failed.set(
                result
                    .inspect_err(|error| log::warn!("could not share a picture: {error:?}"))
                    .is_err(),
            );
        }
    };
    use_effect_with(view.game.id, {
        let (canvas, view, report) = (canvas.clone(), view.clone(), report.clone());
        move |_| canvas.cast().iter().for_each(|canvas| report(draw(canvas, &view)))
    });
    let onclick = {
        let canvas = canvas.clone();
        move |_| {
            let (Some(canvas), report) = (canvas.cast(), report.clone()) else { return };
            spawn_local(async move { report(send(&canvas).await) });
        }
    };
    html! {
        <SheetFrame title={t!("result-share")}>
            <canvas class="result-card" ref={canvas} width="1080" height="1080" role="img" aria-label={ending::outcome(&view.game)} />
            <button class="button primary" {onclick}><Icon glyph={Glyph::Share} />{ t!("result-share-picture") }</button>
            if *has_failed {
                <p class="error" role="alert">{ t!("result-share-failed") }</p>
            }
        </SheetFrame>
    }
}

async fn send(canvas: &HtmlCanvasElement) -> Result<(), JsValue> {
    let png = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            crate::failure::log_failure(reject.call1(&JsValue::NULL, &error));
        }
    });
    let (parts, options) = (Array::of1(&JsFuture::from(png).await?), FilePropertyBag::new());
    options.set_type("image/png");
    share::picture(File::new_with_blob_sequence_and_options(&parts, "ludo.png", &options)?).await
}

fn draw(canvas: &HtmlCanvasElement, view: &ResultView) -> Result<(), JsValue> {
    let pen = Pen(canvas.get_context("2d")?.ok_or("there is no canvas")?.unchecked_into());
    let (game, cast) = (&view.game, Cast::new(view.game.rules, &view.game.players));
    let light = pen.0.create_radial_gradient(SIDE / 2.0, 300.0, 0.0, SIDE / 2.0, 300.0, 900.0)?;
    light.add_color_stop(0.0, "#266064")?;
    light.add_color_stop(1.0, "#0e2a2d")?;
    pen.0.set_fill_style_canvas_gradient(&light);
    pen.0.fill_rect(0.0, 0.0, SIDE, SIDE);

    let (middle, width) = (SIDE / 2.0, SIDE - 2.0 * MARGIN);
    let winners: Vec<_> = game.winners().collect();
    for (index, &seat) in winners.iter().enumerate() {
        let x = middle + 200.0 * index as f64 - 100.0 * (winners.len() - 1) as f64;
        pen.piece(cast.colour(seat), (x, 150.0), 4.0)?;
    }
    pen.0.set_text_align("center");
    pen.write(&ending::outcome(game), (middle, 350.0), 92, GOLD, width)?;
    let footer = format!(
        "{} · {}",
        t!("app-name"),
        words::named_rules(game.rules, game.rules_name.as_ref())
    );
    pen.write(&footer, (middle, 965.0), 44, CREAM, width)?;
    if !view.has_real_dice {
        pen.write(&t!("tagline"), (middle, 1020.0), 34, PALE, width)?;
    }

    let ranking = ending::ranking(game);
    let pitch = (LINE * 1.1).min(480.0 / ranking.len() as f64);
    let (top, height) = (680.0 - pitch * ranking.len() as f64 / 2.0, (pitch - 4.0).min(LINE));
    // The lines are laid out from the left, and turned round for a language that is not.
    let is_mirrored = ludo_locales::language().direction() == "rtl";
    let across = |x: f64| if is_mirrored { SIDE - x } else { x };
    pen.0.set_text_align("start");
    for (index, (seat, place)) in ranking.into_iter().enumerate() {
        let y = top + pitch * (index as f64 + 0.3);
        let line = ending::line(view, seat).unwrap_or_default();
        pen.0.set_fill_style_str("rgba(0,16,18,.4)");
        pen.0.fill_rect(MARGIN, y - height / 2.0, width, height);
        pen.write(
            &place.map(words::place).unwrap_or_default(),
            (across(MARGIN + 26.0), y + 15.0),
            42,
            PALE,
            110.0,
        )?;
        pen.piece(cast.colour(seat), (across(MARGIN + 190.0), y - 3.0), 1.45)?;
        let (x, room) = (across(MARGIN + 250.0), width - 270.0);
        pen.write(
            &cast.full_name(seat),
            (x, y + if line.is_empty() { 15.0 } else { -2.0 }),
            42,
            CREAM,
            room,
        )?;
        pen.write(&line, (x, y + 34.0), 28, GOLD, room)?;
    }
    Ok(())
}

struct Pen(CanvasRenderingContext2d);

impl Pen {
    /// A text that is wider than `room` is made smaller.
    fn write(
        &self,
        text: &str,
        (x, y): (f64, f64),
        size: u32,
        colour: &str,
        room: f64,
    ) -> Result<(), JsValue> {
        let set_size =
            |size: f64| self.0.set_font(&format!("800 {}px Nunito, sans-serif", size as u32));
        set_size(size.into());
        set_size(f64::from(size) * (room / self.0.measure_text(text)?.width()).min(1.0));
        self.0.set_fill_style_str(colour);
        self.0.fill_text(text, x, y)
    }

    fn piece(&self, colour: Colour, (x, y): (f64, f64), scale: f64) -> Result<(), JsValue> {
        let (solid, deep) = match colour {
            Colour::Red => ("#d1323a", "#8f1c22"),
            Colour::Green => ("#1b8150", "#0f5534"),
            Colour::Yellow => ("#f7bd2e", "#96680a"),
            Colour::Blue => ("#2767d4", "#17418c"),
            Colour::Purple => ("#7b3fc4", "#4b2082"),
            Colour::Orange => ("#f5862b", "#9c4608"),
            Colour::White => ("#f1e8d4", "#6b5a3e"),
            Colour::Black => ("#2a2420", "#0d0906"),
        };
        let path = Path2d::new_with_path_string(outline(colour))?;
        self.0.set_line_join("round");
        for (drop, edge, width, fill) in [(4.5, deep, 7.0, deep), (0.0, "#fff", 5.2, solid)] {
            self.0.set_transform(scale, 0.0, 0.0, scale, x, y + drop * scale)?;
            self.0.set_line_width(width);
            self.0.set_stroke_style_str(edge);
            self.0.stroke_with_path(&path);
            self.0.set_fill_style_str(fill);
            self.0.fill_with_path_2d(&path);
        }
        self.0.reset_transform()
    }
}
