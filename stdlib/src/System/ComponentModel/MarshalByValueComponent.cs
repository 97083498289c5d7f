namespace System.ComponentModel;

public class MarshalByValueComponent : IDisposable, IServiceProvider
{
    /// <summary>Services come from a site, and no component here has one.</summary>
    public virtual object GetService(Type service) => null;

    public void Dispose() => Dispose(true);

    public override string ToString() => GetType().FullName;

    protected virtual void Dispose(bool disposing) { }
}
