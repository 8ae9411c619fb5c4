"""The web page. Nothing else in toychat imports Gradio."""
