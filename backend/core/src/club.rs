//! What makes a room a club: it lasts, it has owners, and it remembers who belongs to it.

use kickabout_protocol::{ClubState, Refusal, WebhookFormat};
use serde::{Deserialize, Serialize};
use url::Url;

use crate::records::ClubMatch;
use crate::{Person, PlayerId};

/// Past this, whoever has not come for longest is forgotten, unless they are an owner.
const MAX_MEMBERS: usize = 512;
const MAX_OWNERS: usize = 16;
const MAX_URL_BYTES: usize = 2000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Club {
    pub id: String,
    pub title: String,
    pub season: u32,
    pub made_at: i64,
    pub owners: Vec<PlayerId>,
    /// Whoever came last is last.
    pub members: Vec<Person>,
    pub webhook: Option<Webhook>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Webhook {
    pub url: String,
    pub format: WebhookFormat,
}

impl Club {
    pub fn state(&self) -> ClubState {
        let Club { title, season, owners, .. } = self.clone();
        ClubState { title, owners, season, webhook: self.webhook.as_ref().map(|it| it.format) }
    }

    pub fn is_owner(&self, id: &str) -> bool {
        self.owners.iter().any(|owner| owner == id)
    }

    pub fn member(&self, id: &str) -> Option<&Person> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn welcome(&mut self, person: &Person) {
        self.members.retain(|member| member.id != person.id);
        if self.members.len() >= MAX_MEMBERS
            && let Some(oldest) = self.members.iter().position(|it| !self.is_owner(&it.id))
        {
            self.members.remove(oldest);
        }
        self.members.push(person.clone());
    }

    pub fn rename(&mut self, id: &str, name: &str) -> bool {
        let member = self.members.iter_mut().find(|member| member.id == id);
        member.map(|member| member.name = name.into()).is_some()
    }

    /// An owner stays one, since only the owners decide that.
    pub fn dismiss(&mut self, id: &str) -> Option<Person> {
        let place = self.members.iter().position(|it| it.id == id && !self.is_owner(id))?;
        Some(self.members.remove(place))
    }

    pub fn set_owner(&mut self, id: PlayerId, is_owner: bool) -> Result<(), Refusal> {
        self.member(&id).ok_or_else(Refusal::not_in_club)?;
        let mut owners = self.owners.clone();
        owners.retain(|owner| *owner != id);
        owners.extend(is_owner.then_some(id));
        if !(1..=MAX_OWNERS).contains(&owners.len()) {
            return Err(Refusal::bad_owner_count(MAX_OWNERS));
        }
        self.owners = owners;
        Ok(())
    }

    /// `old` has become the same player as `new`. Gives whether they belonged here.
    pub fn merge(&mut self, old: &str, new: &str) -> bool {
        let Some(mut person) = self.member(old).cloned() else { return false };
        let was_owner = self.is_owner(old);
        self.members.retain(|member| member.id != old);
        self.owners.retain(|owner| owner != old);
        if self.member(new).is_none() {
            person.id = new.into();
            self.members.push(person);
        }
        if was_owner && !self.is_owner(new) {
            self.owners.push(new.into());
        }
        true
    }

    /// Places rise, even if the clock is set back while the club is awake.
    pub fn next_match(&self, last_place: &mut i64, utc_ms: i64) -> ClubMatch {
        *last_place = utc_ms.max(*last_place + 1);
        ClubMatch { club: self.id.clone(), season: self.season, place: *last_place }
    }
}

/// Where the operator lets owners send webhooks.
#[derive(Clone, Default)]
pub struct AllowedUrls(pub Vec<Url>);

impl AllowedUrls {
    /// Gives the URL as it will be requested, with dot segments resolved.
    pub fn check(&self, typed: &str) -> Result<Url, Refusal> {
        let url = Url::parse(typed.trim()).ok().filter(|_| typed.len() <= MAX_URL_BYTES);
        url.filter(|url| self.0.iter().any(|prefix| lies_under(url, prefix))).ok_or_else(|| {
            match self.0.iter().map(Url::as_str).collect::<Vec<_>>().join(" or ") {
                none if none.is_empty() => Refusal::no_webhooks(),
                prefixes => Refusal::webhook_not_allowed(&prefixes),
            }
        })
    }
}

fn lies_under(url: &Url, prefix: &Url) -> bool {
    let rest = url.path().strip_prefix(prefix.path().trim_end_matches('/'));
    // A receiver may decode an escaped slash, and then resolve the dots beside it.
    let is_plain =
        |rest: &str| ["%2f", "%5c", ";"].iter().all(|it| !rest.to_lowercase().contains(it));
    url.origin() == prefix.origin()
        && url.username().is_empty()
        && url.password().is_none()
        && rest.is_some_and(|rest| (rest.is_empty() || rest.starts_with('/')) && is_plain(rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_is_compared_as_it_is_parsed() {
        let allowed = AllowedUrls(vec!["https://chat.example/api/hooks".parse().unwrap()]);
        for good in
            [" HTTPS://Chat.Example:443/api/hooks/1?wait=1 ", "https://chat.example/api/hooks"]
        {
            assert!(allowed.check(good).is_ok(), "{good}");
        }
        for bad in [
            "http://chat.example/api/hooks/1",
            "https://chat.example:8443/api/hooks/1",
            "https://chat.example.evil.example/api/hooks/1",
            "https://chat.example@evil.example/api/hooks/1",
            "https://me@chat.example/api/hooks/1",
            "https://chat.example/api/hooks-admin",
            "https://chat.example/api/hooks/../users",
            "https://chat.example/api/hooks/%2e%2e/users",
            "https://chat.example/api/hooks/..%2Fusers",
            "chat.example/api/hooks/1",
        ] {
            assert!(allowed.check(bad).is_err(), "{bad}");
        }
        assert!(AllowedUrls::default().check("https://chat.example/api/hooks").is_err());
    }
}
