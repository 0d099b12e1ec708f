//! Renders earmark's results as text, Markdown, CSV, HTML and SVG.
