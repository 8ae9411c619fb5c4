import os

# gradio_client reports to its makers unless this is set, whatever its own argument says.
os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
