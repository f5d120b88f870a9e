//! The snapshot lab. Everything but numbers crosses as JSON.

use kickabout_netcode::lab;
use wasm_bindgen::prelude::*;

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|_| "null".into())
}

#[wasm_bindgen]
pub struct Lab(lab::Lab);

#[wasm_bindgen]
impl Lab {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Lab {
        Lab(lab::Lab::new(seed.into()))
    }

    /// A `LabSetup`.
    pub fn setup() -> String {
        json(&lab::LabSetup::default())
    }

    /// Takes `LabSettings`.
    pub fn set(&mut self, settings: &str) -> Result<(), JsError> {
        Ok(self.0.set(serde_json::from_str(settings)?)?)
    }

    /// Lets time pass, and gives a `LabPicture`.
    pub fn advance(&mut self, elapsed_ms: f64) -> String {
        self.0.advance(elapsed_ms);
        json(&self.0.picture())
    }

    /// The `LabFigures`.
    pub fn figures(&self) -> String {
        json(&self.0.figures())
    }

    /// The `LabBytes`.
    pub fn bytes(&self) -> String {
        json(&self.0.bytes())
    }
}
