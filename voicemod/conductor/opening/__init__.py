"""From the first word to the first night."""
