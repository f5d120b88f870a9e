use std::any::Any;
use std::fmt;
use std::ops::{Deref, DerefMut};

use dyn_clone::DynClone;
use serde::{Serialize, Serializer, ser};
use serde_json::value::{RawValue, to_raw_value};

use crate::{Input, InputBits, Point, RealtimeGame, RealtimeView, Seat, Stride, Touches};

pub trait AnyView: Any + DynClone + Send {
    fn pack(&self, out: &mut Vec<u8>);
    fn json(&self) -> serde_json::Result<Box<RawValue>>;
    fn scores(&self) -> Vec<u32>;
    fn players(&self) -> Vec<Option<Point>>;
    fn is_live(&self, seat: Seat) -> bool;
    fn scene(&self) -> u8;
    fn guess(&mut self, own: Option<(Seat, InputBits)>);

    fn focus(&self) -> Option<Seat> {
        None
    }

    /// Whether all of it is drawn at the predicted moment, and not only the own player.
    fn is_predicted_whole(&self) -> bool {
        self.ball().is_some()
    }

    fn ball(&self) -> Option<Point> {
        None
    }

    fn touches(&self, _seat: Seat) -> Touches {
        Touches::default()
    }

    fn take_ball(&mut self, _from: &View) {}

    fn stride(&self, _seat: Seat) -> Option<Stride> {
        None
    }
}

dyn_clone::clone_trait_object!(AnyView);

/// One client's knowledge of one tick of any realtime game.
#[derive(Clone)]
pub struct View(Box<dyn AnyView>);

impl View {
    pub fn of<G: RealtimeGame>(view: G::View) -> View {
        View(Box::new(ViewOf::<G>(view)))
    }

    /// For one who knows which game it is.
    pub fn downcast<G: RealtimeGame>(&self) -> Option<&G::View> {
        (&*self.0 as &dyn Any).downcast_ref::<ViewOf<G>>().map(|view| &view.0)
    }

    pub(super) fn downcast_mut<G: RealtimeGame>(&mut self) -> Option<&mut G::View> {
        (&mut *self.0 as &mut dyn Any).downcast_mut::<ViewOf<G>>().map(|view| &mut view.0)
    }

    pub fn packed(&self) -> Vec<u8> {
        let mut packed = Vec::new();
        self.pack(&mut packed);
        packed
    }

    /// The players and the ball, `fraction` of the way to `next`, unless that is another scene.
    pub fn towards(&self, next: &View, fraction: f32) -> (Vec<Option<Point>>, Option<Point>) {
        let fraction = if self.scene() == next.scene() { fraction } else { 0.0 };
        let blend = |(from, to)| Point::blend(from, to, fraction);
        (self.gliding().zip(next.gliding()).map(blend).collect(), blend((self.ball(), next.ball())))
    }

    /// Like `players`, but with each grid step spread over its ticks. It starts in the tick before
    /// the step, as any other movement does, so that a key shows as soon.
    fn gliding(&self) -> impl Iterator<Item = Option<Point>> {
        let to_go = |Stride { step, ticks, elapsed }| {
            step * (f32::from(ticks.saturating_sub(elapsed).saturating_sub(1))
                / f32::from(ticks.max(1)))
        };
        (0..).zip(self.players()).map(move |(seat, place)| {
            Some(place? - self.stride(seat).map(to_go).unwrap_or_default())
        })
    }

    /// Whether the player in `seat` is on the move, and so should move in every frame.
    pub fn is_moving(&self, seat: Seat) -> bool {
        if let Some(stride) = self.stride(seat) {
            return stride.elapsed < stride.ticks;
        }
        let mut next = self.clone();
        next.guess(None);
        next.players().get(usize::from(seat)) != self.players().get(usize::from(seat))
    }
}

impl<V: AnyView> From<V> for View {
    fn from(view: V) -> View {
        View(Box::new(view))
    }
}

impl Deref for View {
    type Target = dyn AnyView;

    fn deref(&self) -> &dyn AnyView {
        &*self.0
    }
}

impl DerefMut for View {
    fn deref_mut(&mut self) -> &mut dyn AnyView {
        &mut *self.0
    }
}

impl PartialEq for View {
    fn eq(&self, other: &View) -> bool {
        self.packed() == other.packed()
    }
}

impl fmt::Debug for View {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.json().fmt(formatter)
    }
}

/// Only to JSON.
impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json().map_err(ser::Error::custom)?.serialize(serializer)
    }
}

#[derive(Clone)]
struct ViewOf<G: RealtimeGame>(G::View);

impl<G: RealtimeGame> AnyView for ViewOf<G> {
    fn pack(&self, out: &mut Vec<u8>) {
        self.0.pack(out);
    }

    fn json(&self) -> serde_json::Result<Box<RawValue>> {
        to_raw_value(&self.0)
    }

    fn scores(&self) -> Vec<u32> {
        self.0.scores()
    }

    fn players(&self) -> Vec<Option<Point>> {
        self.0.players()
    }

    fn is_live(&self, seat: Seat) -> bool {
        self.0.is_live(seat)
    }

    fn scene(&self) -> u8 {
        self.0.scene()
    }

    fn guess(&mut self, own: Option<(Seat, InputBits)>) {
        G::guess(&mut self.0, own.map(|(seat, bits)| (seat, G::Input::from_bits(bits))));
    }

    fn focus(&self) -> Option<Seat> {
        self.0.focus()
    }

    fn is_predicted_whole(&self) -> bool {
        G::EXTRAS.is_predicted_whole
    }

    fn ball(&self) -> Option<Point> {
        (G::EXTRAS.ball)(&self.0)
    }

    fn touches(&self, seat: Seat) -> Touches {
        (G::EXTRAS.touches)(&self.0, seat)
    }

    fn take_ball(&mut self, from: &View) {
        if let Some(from) = from.downcast::<G>() {
            (G::EXTRAS.keep_ball)(&mut self.0, from);
        }
    }

    fn stride(&self, seat: Seat) -> Option<Stride> {
        (G::EXTRAS.stride)(&self.0, seat)
    }
}
