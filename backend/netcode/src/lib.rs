mod picture;

pub use picture::{Hold, NetStats, Picture};
