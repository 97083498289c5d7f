using System.Runtime.Serialization;

namespace Minics;

/// <summary>Gives type tests .NET's answer. The library has no formatters, and refuses to serialise.</summary>
internal interface ISerializableOnDotNet : ISerializable
{
    void ISerializable.GetObjectData(SerializationInfo info, StreamingContext context) =>
        throw Errors.Unsupported("serialisation through ISerializable");
}
