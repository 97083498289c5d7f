namespace System.Runtime.CompilerServices;

public readonly struct ConfiguredAsyncDisposable
{
    private readonly IAsyncDisposable _source;
    private readonly bool _keepsPlace;

    internal ConfiguredAsyncDisposable(IAsyncDisposable source, bool keepsPlace)
    {
        _source = source;
        _keepsPlace = keepsPlace;
    }

    public ConfiguredValueTaskAwaitable DisposeAsync() => _source.DisposeAsync().ConfigureAwait(_keepsPlace);
}
