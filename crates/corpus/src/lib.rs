//! Opens a folder of annotated recordings.
