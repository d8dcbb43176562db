"""Cards as people write them: `roles.yaml`, and a host's own."""
