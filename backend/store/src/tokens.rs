//! Named tokens for the admin API, each with a role. Only their hashes are kept.

use kickabout_core::text;
use kickabout_protocol::Refusal;
use serde::Serialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::Store;
use super::sql::{Row, sql};
use crate::dates::{now_ms, rfc_3339};
use crate::system_entropy;

const MAX_TOKENS: u32 = 100;
/// So that secret scanners can know one, and other text costs no query.
const PREFIX: &str = "kbt_";

/// Each may do all that those before it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Viewer,
    Moderator,
    Admin,
}

impl Role {
    const ALL: [Role; 3] = [Role::Viewer, Role::Moderator, Role::Admin];

    pub fn name(self) -> &'static str {
        ["viewer", "moderator", "admin"][self as usize]
    }
}

impl std::str::FromStr for Role {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Role, Refusal> {
        let found = Role::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| {
            Refusal::unknown_choice("role", text, &Role::ALL.map(Role::name).join(", "))
        })
    }
}

#[derive(Serialize, ToSchema)]
pub struct NamedToken {
    pub name: String,
    pub role: Role,
    made_at: String,
}

fn hash(token: &[u8]) -> String {
    hex::encode(Sha256::digest(token))
}

fn read(row: &Row) -> sqlx::Result<NamedToken> {
    let role = row.get::<String>("role")?.parse::<Role>();
    Ok(NamedToken {
        name: row.get("name")?,
        role: role.map_err(|unknown| sqlx::Error::Decode(unknown.into()))?,
        made_at: rfc_3339(row.get("made_at")?),
    })
}

impl Store {
    /// Gives the token, which cannot be read again.
    pub async fn make_token(
        &self,
        name: &str,
        role: Role,
    ) -> sqlx::Result<Result<String, Refusal>> {
        if self.tokens().await?.len() >= MAX_TOKENS as usize {
            return Ok(Err(Refusal::too_many_tokens(MAX_TOKENS)));
        }
        let token = format!("{PREFIX}{}", hex::encode(system_entropy()));
        let insert =
            sql("INSERT INTO admin_tokens VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING")
                .bind(name)
                .bind(text::fold(name))
                .bind(role.name())
                .bind(hash(token.as_bytes()))
                .bind(now_ms());
        let is_new = self.transact(&[insert]).await? > 0;
        Ok(is_new.then_some(token).ok_or_else(Refusal::token_name_taken))
    }

    pub async fn tokens(&self) -> sqlx::Result<Vec<NamedToken>> {
        let all = sql("SELECT name, role, made_at FROM admin_tokens ORDER BY made_at, name_folded");
        self.fetch_as(all, read).await
    }

    /// Asked at each request, so that a revocation holds on every pod at once.
    pub async fn find_token(&self, token: &[u8]) -> sqlx::Result<Option<NamedToken>> {
        if !token.starts_with(PREFIX.as_bytes()) {
            return Ok(None);
        }
        let select = sql("SELECT name, role, made_at FROM admin_tokens WHERE hash = $1");
        self.fetch(select.bind(hash(token))).await?.first().map(read).transpose()
    }

    /// Gives whether there was one of that name.
    pub async fn revoke_token(&self, name: &str) -> sqlx::Result<bool> {
        let delete = sql("DELETE FROM admin_tokens WHERE name_folded = $1");
        Ok(self.transact(&[delete.bind(text::fold(name))]).await? > 0)
    }
}
