# What is given up to fit a game into the time that the host has, the least missed first. Each step adds to those before it.
# A step is passed over if the host has chosen otherwise, or if this table cannot have it.
- {day_minutes: 5, trial_seconds: 90}
- {day_minutes: 4}
- {day_minutes: 3, trial_seconds: 60}
- {quick_night: true}
- {pace: brisk}
- {day_minutes: 2}
- {trial_seconds: 45}
- {style: first-game}
- {quick_night: true}  # If a card of the other deck stood in its way.
- {parity: true}
- {failed_trials: 1}
- {trial_seconds: 30}
- {day_minutes: 1}
