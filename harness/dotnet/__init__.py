"""Everything that touches .NET. Only a worker process ever loads the runtime."""
