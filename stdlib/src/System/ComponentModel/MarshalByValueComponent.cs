namespace System.ComponentModel;

public class MarshalByValueComponent : IDisposable
{
    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing) { }
}
