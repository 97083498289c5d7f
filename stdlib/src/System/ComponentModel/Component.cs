namespace System.ComponentModel;

public class Component : MarshalByRefObject, IDisposable
{
    public void Dispose() => Dispose(true);

    public override string ToString() => GetType().FullName;

    protected virtual void Dispose(bool disposing) { }
}
