fn main() {
    kickabout_bundler::page();
}
