//! Clubs: rooms that last.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Refusal;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ClubState {
    pub title: String,
    /// Ids.
    pub owners: Vec<String>,
    /// From 1.
    pub season: u32,
    /// Nil unless it posts its results. Only owners can learn where.
    pub webhook: Option<WebhookFormat>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum WebhookFormat {
    #[default]
    Json,
    Discord,
    Slack,
}

impl WebhookFormat {
    const ALL: [WebhookFormat; 3] = [Self::Json, Self::Discord, Self::Slack];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Discord => "discord",
            Self::Slack => "slack",
        }
    }
}

impl FromStr for WebhookFormat {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<WebhookFormat, Refusal> {
        let found = Self::ALL.into_iter().find(|it| it.as_str().eq_ignore_ascii_case(typed.trim()));
        found.ok_or_else(|| Refusal::unknown_format(&Self::ALL.map(Self::as_str).join(", ")))
    }
}
