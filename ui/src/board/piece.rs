//! A piece on the board. Each is an element of its own, so that it moves without a repaint.

use ludo_client::presentation::{Colour, Motion};
use yew::prelude::*;

use super::layout::Crop;
use super::spots::Spot;
use crate::parts::shape;
use crate::platform::animation::Animation;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub spot: Spot,
    pub colour: Colour,
    pub number: usize,
    pub frame: Crop,
    /// With the transform for each step of its path.
    pub motion: Option<(Motion, Vec<String>)>,
    /// Its colour is at play, and lies over the others.
    pub is_active: bool,
    pub can_move: bool,
    pub is_best: bool,
    /// Its landings are on show.
    pub is_picked: bool,
    /// How far it is turned to face its player.
    pub degrees: usize,
}

#[component]
pub fn BoardPiece(props: &Props) -> Html {
    let (element, Spot { piece, count, count_at, at, scale, .. }) = (use_node_ref(), props.spot);
    use_effect_with(props.motion.clone(), {
        let element = element.clone();
        move |motion| {
            let animation = motion.as_ref().and_then(|(motion, transforms)| {
                let easing = if motion.is_retreat() { "cubic-bezier(.6,0,.5,1)" } else { "linear" };
                Some(Animation::through(&element.cast()?, transforms, motion.ms, easing))
            });
            || drop(animation)
        }
    });

    let motion = props.motion.as_ref().map(|(motion, _)| motion);
    let (gait, layer) = match motion {
        Some(motion) if motion.is_retreat() => ("moving retreating", 3),
        Some(motion) if motion.arcs() > 0 => ("moving hopping", 4),
        Some(_) => ("moving", 4),
        None if props.is_picked => ("movable picked", 3),
        None if props.is_best => ("movable best", 3),
        None if props.can_move => ("movable", 2),
        None => ("", usize::from(props.is_active)),
    };
    // Within a layer, the nearer piece lies over the farther.
    let z_index = 1000 * layer + at.y as usize;
    let mut style = format!("transform:{};z-index:{z_index}", props.frame.transform_to(at, scale));
    if let Some(motion) = motion {
        style += &format!(";--frame:{}ms;--arcs:{}", motion.ms, motion.arcs().max(1));
    }
    let is_crowded = props.spot.is_crowded;
    let name = format!("{}-{}", props.colour.key(), piece.index() + 1);
    html! {
        <div ref={element} class={classes!("piece", gait, is_crowded.then_some("crowded"))} data-piece={name} {style}>
            <div class="piece-shadow" />
            <div class="piece-lift">
                <svg viewBox="-20 -18 40 40">
                    <g transform={format!("rotate({})", props.degrees)}>
                        { shape(props.colour, Some(props.number)) }
                    </g>
                    if count > 1 {
                        <g class="piece-count" transform={format!("translate({} {}) rotate({})", count_at.0, count_at.1, props.degrees)}>
                            <rect x="-12.5" y="-9" width="25" height="18" rx="9" />
                            <text y="5.2">{ format!("×{count}") }</text>
                        </g>
                    }
                </svg>
            </div>
        </div>
    }
}
