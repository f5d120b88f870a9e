//! The user whom a proxy has signed in.

use std::str::FromStr;

use axum::http::{HeaderMap, HeaderName};
use clap::{Args, ValueEnum};
use kickabout_core::identity::TokenKey;
use kickabout_core::{Person, text};
use kickabout_store::Role;

#[derive(Args)]
pub struct SignIn {
    /// The header in which a trusted proxy names the user that it has signed in [default: none]
    #[arg(long, env = "KICKABOUT_USER_HEADER", value_name = "NAME")]
    user_header: Option<HeaderName>,

    /// The header with that user's name [default: they choose one]
    #[arg(long, env = "KICKABOUT_NAME_HEADER", value_name = "NAME")]
    name_header: Option<HeaderName>,

    /// The header with that user's groups, separated by , or | [default: none]
    #[arg(long, env = "KICKABOUT_GROUPS_HEADER", value_name = "NAME")]
    groups_header: Option<HeaderName>,

    /// Makes a group's members admin, moderator or viewer; repeatable
    #[arg(long, env = "KICKABOUT_ROLE", value_name = "GROUP=ROLE", value_delimiter = ',')]
    role: Vec<GroupRole>,

    /// Who may make rooms. Anyone can join one by its link
    #[arg(long, env = "KICKABOUT_WHO_CREATES", default_value = "anyone", ignore_case = true)]
    who_creates: Creators,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Creators {
    Anyone,
    #[value(alias = "signed_in")]
    SignedIn,
}

#[derive(Clone)]
struct GroupRole(String, Role);

impl FromStr for GroupRole {
    type Err = String;

    fn from_str(text: &str) -> Result<GroupRole, String> {
        let pair = text.rsplit_once('=').filter(|(group, _)| !group.trim().is_empty());
        let (group, role) = pair.ok_or("give a group and a role, such as staff=moderator")?;
        Ok(GroupRole(group.trim().into(), role.parse::<Role>().map_err(|no| no.message)?))
    }
}

#[derive(Clone, Debug)]
pub struct User {
    /// As the proxy has it.
    pub login: String,
    pub person: Person,
    /// The highest of their groups'.
    pub role: Option<Role>,
}

impl SignIn {
    pub fn guests_create(&self) -> bool {
        self.who_creates == Creators::Anyone
    }

    pub(super) fn is_offered(&self) -> bool {
        self.user_header.is_some()
    }

    /// Only for the headers of a trusted proxy.
    pub(super) fn user(&self, headers: &HeaderMap, key: &TokenKey) -> Option<User> {
        let text = |name| only_value(headers, name).map(String::from_utf8_lossy);
        let login = only_value(headers, &self.user_header)?;
        let name = text(&self.name_header).and_then(|name| text::name_cut_to_fit(&name));
        let groups = text(&self.groups_header).unwrap_or_default();
        let is_in = |group| groups.split([',', '|']).any(|theirs| theirs.trim() == group);
        Some(User {
            login: String::from_utf8_lossy(login).into(),
            person: key.signed_in(login, name),
            role: self.role.iter().filter(|it| is_in(&it.0)).map(|it| it.1).max(),
        })
    }

    /// Settings that can have no effect.
    pub fn mistakes(&self, has_proxy: bool) -> Vec<String> {
        let (has_user, has_groups) = (self.is_offered(), self.groups_header.is_some());
        let needs = [
            ("--user-header", has_user, "--trusted-proxy", has_proxy),
            ("--name-header", self.name_header.is_some(), "--user-header", has_user),
            ("--groups-header", has_groups, "--user-header", has_user),
            ("--role", !self.role.is_empty(), "--groups-header", has_groups),
            ("--who-creates signed-in", !self.guests_create(), "--user-header", has_user),
        ];
        let unmet = needs.into_iter().filter(|&(_, is_set, _, is_met)| is_set && !is_met);
        unmet.map(|(flag, _, needed, _)| format!("{flag} cannot work without {needed}")).collect()
    }
}

/// Of two values, one is the visitor's own, and which is not known.
fn only_value<'a>(headers: &'a HeaderMap, name: &Option<HeaderName>) -> Option<&'a [u8]> {
    let mut values = headers.get_all(name.as_ref()?).into_iter();
    let value = values.next()?.as_bytes().trim_ascii();
    (values.next().is_none() && !value.is_empty()).then_some(value)
}
