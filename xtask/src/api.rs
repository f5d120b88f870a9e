//! A snapshot of all that the crate `kickabout` promises. It reads the sources, since rustdoc's JSON
//! needs a nightly Rust.

use std::collections::BTreeSet;
use std::fs;

use quote::{ToTokens, quote};
use syn::{Attribute, Fields, ImplItem, Item, TraitItem, UseTree, Visibility};

use crate::shell::root;

const SNAPSHOT: &str = "backend/cli/api.txt";

fn items_in(folder: &str) -> Vec<Item> {
    let mut items = Vec::new();
    for entry in fs::read_dir(root().join(folder)).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|it| it == "rs") {
            items.extend(syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items);
        } else if path.is_dir() && !path.ends_with("tests") && folder.starts_with("games") {
            items.extend(items_in(&format!("{folder}/{}", path.file_name().unwrap().display())));
        }
    }
    items
}

fn text(tokens: impl ToTokens) -> String {
    let tight =
        [" ::", ":: ", " ,", " :", "& ", " <", "< ", " >", "( ", " (", " )", "[ ", " ]", " ;"];
    let spaced = tokens.to_token_stream().to_string();
    tight
        .iter()
        .fold(spaced, |text, gap| text.replace(gap, gap.trim()))
        .replace("->", "-> ")
        .replace("  ", " ")
}

fn is_hidden(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|it| text(&it.meta) == "doc(hidden)")
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// The last part of each path that is imported from `source`.
fn imports(items: &[Item], source: &str) -> BTreeSet<String> {
    fn leaves(tree: &UseTree) -> Vec<String> {
        match tree {
            UseTree::Path(path) => leaves(&path.tree),
            UseTree::Group(group) => group.items.iter().flat_map(leaves).collect(),
            other => vec![text(other)],
        }
    }
    let names = |item: &Item| match item {
        Item::Use(it) if text(&it.tree).starts_with(source) => leaves(&it.tree),
        Item::Mod(it) if !is_hidden(&it.attrs) => {
            it.content.iter().flat_map(|(_, items)| imports(items, source)).collect()
        }
        _ => Vec::new(),
    };
    items.iter().flat_map(names).collect()
}

#[derive(Default)]
struct Api(BTreeSet<String>);

impl Api {
    fn add(&mut self, owner: &str, attributes: &[Attribute], tokens: impl ToTokens) {
        let line = format!("{owner}: {}", text(tokens));
        if !is_hidden(attributes) {
            assert!(attributes.iter().any(|it| it.path().is_ident("doc")), "{line} has no rustdoc");
            self.0.insert(line);
        }
    }

    fn add_type(&mut self, name: &str, attributes: &[Attribute], head: impl ToTokens) {
        self.add(name, attributes, head);
        let marks = attributes.iter().map(|it| text(&it.meta));
        let marks = marks.filter(|it| it.starts_with("derive") || it == "non_exhaustive");
        self.0.extend(marks.map(|mark| format!("{name}: {}", mark.replace(", TS", ""))));
    }

    fn add_fields(&mut self, name: &str, fields: &Fields) {
        for field in fields.iter().filter(|field| is_public(&field.vis)) {
            let (ident, kind) = (&field.ident, &field.ty);
            self.add(name, &field.attrs, quote!(#ident: #kind));
        }
    }

    fn add_item(&mut self, item: &Item, is_shown: impl Fn(&str) -> bool) {
        let name = match item {
            Item::Const(it) if is_public(&it.vis) => text(&it.ident),
            Item::Enum(it) if is_public(&it.vis) => text(&it.ident),
            Item::Fn(it) if is_public(&it.vis) => text(&it.sig.ident),
            Item::Impl(it) if !is_hidden(&it.attrs) => text(&it.self_ty),
            Item::Macro(it) => text(&it.ident),
            Item::Struct(it) if is_public(&it.vis) => text(&it.ident),
            Item::Trait(it) if is_public(&it.vis) => text(&it.ident),
            Item::Type(it) if is_public(&it.vis) => text(&it.ident),
            _ => return,
        };
        let name = name.split('<').next().unwrap_or_default();
        match item {
            _ if !is_shown(name) => {}
            Item::Const(syn::ItemConst { attrs, ty, .. }) => {
                self.add(name, attrs, quote!(const #ty))
            }
            Item::Fn(it) => self.add(name, &it.attrs, &it.sig),
            Item::Macro(it) => self.add(name, &it.attrs, quote!(macro)),
            Item::Type(syn::ItemType { attrs, ty, .. }) => self.add(name, attrs, quote!(type #ty)),
            Item::Struct(it) => {
                self.add_type(name, &it.attrs, quote!(struct));
                self.add_fields(name, &it.fields);
            }
            Item::Enum(it) => {
                self.add_type(name, &it.attrs, quote!(enum));
                it.variants.iter().for_each(|it| self.add(name, &it.attrs, &it.ident));
            }
            Item::Trait(syn::ItemTrait { attrs, supertraits, items, .. }) => {
                self.add(name, attrs, quote!(trait #supertraits));
                items.iter().for_each(|item| self.add_member(name, item));
            }
            Item::Impl(syn::ItemImpl { trait_: Some((_, path, _)), .. }) => {
                self.0.extend(
                    Some(format!("{name}: impl {}", text(path))).filter(|it| !it.contains("Plain")),
                );
            }
            Item::Impl(block) => block.items.iter().for_each(|item| match item {
                ImplItem::Fn(it) if is_public(&it.vis) => self.add(name, &it.attrs, &it.sig),
                ImplItem::Const(it) if is_public(&it.vis) => self.add(name, &it.attrs, &it.ident),
                _ => {}
            }),
            _ => {}
        }
    }

    /// A new one must have a default, or it would break every game.
    fn add_member(&mut self, name: &str, item: &TraitItem) {
        let need = |has_default: bool| (!has_default).then(|| quote!(required));
        match item {
            TraitItem::Fn(syn::TraitItemFn { attrs, sig, default, .. }) => {
                let need = need(default.is_some());
                self.add(name, attrs, quote!(#need #sig));
            }
            TraitItem::Const(syn::TraitItemConst { attrs, ident, ty, default, .. }) => {
                let need = need(default.is_some());
                self.add(name, attrs, quote!(#need const #ident: #ty));
            }
            TraitItem::Type(syn::TraitItemType { attrs, ident, bounds, .. }) => {
                self.add(name, attrs, quote!(required type #ident: #bounds));
            }
            _ => {}
        }
    }
}

#[test]
fn generated_snapshot_of_the_library_is_fresh_and_all_in_it_has_rustdoc() {
    let (own, mut api) = (items_in("backend/cli/src"), Api::default());
    let shown =
        imports(&syn::parse_file(include_str!("../../backend/cli/src/lib.rs")).unwrap().items, "");
    items_in("backend/game/src")
        .iter()
        .for_each(|it| api.add_item(it, |name| shown.contains(name)));
    let is_own = |name: &str| shown.contains(name) || ["build", "check", "game"].contains(&name);
    own.iter().for_each(|item| api.add_item(item, is_own));
    for name in &shown {
        assert!(
            api.0.iter().any(|line| line.starts_with(&format!("{name}: "))),
            "{name} is not found"
        );
    }
    let header = "# What the crate promises. Lines may be added, but none changed or taken away.\n";
    let text = api.0.iter().fold(header.to_owned(), |all, line| format!("{all}{line}\n"));
    kickabout_game::typescript::assert_fresh(root().join(SNAPSHOT).to_str().unwrap(), &text);
}

#[test]
fn our_games_import_only_what_the_library_shows() {
    let library = syn::parse_file(include_str!("../../backend/cli/src/lib.rs")).unwrap();
    let shown = imports(&library.items, "kickabout_game");
    for game in fs::read_dir(root().join("games")).unwrap().map(Result::unwrap) {
        if game.path().is_dir() {
            let used = imports(
                &items_in(&format!("games/{}/src", game.file_name().display())),
                "kickabout_game",
            );
            assert!(!used.is_empty() && used.is_subset(&shown), "{:?}", used.difference(&shown));
        }
    }
}
