await Work();

static async Task Work()
{
    await Task.Yield();
    throw new TimeoutException("too late");
}
