"""Commands: each reads arguments, calls one function below and shows the result."""
