"""These write the weights and tables that voicemod ships."""
