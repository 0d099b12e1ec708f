//! Puts a page's JavaScript modules into its one `<script>`.

/// Joins `modules`, each after those that it imports. They then share one scope, so their imports
/// are dropped: each import must be one line, and no two modules may declare the same name.
pub(crate) fn bundle(modules: &[&str]) -> String {
    let lines = modules.iter().flat_map(|module| module.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("import ")).collect()
}
