namespace System.Runtime.Serialization;

public sealed class SerializationInfo
{
    private SerializationInfo() { }
}
