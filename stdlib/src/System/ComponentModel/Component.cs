namespace System.ComponentModel;

public class Component : MarshalByRefObject, IDisposable
{
    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing) { }
}
