fn main() {
    kickabout::build();
}
