namespace Minics.Linq;

/// <summary>A collection that can feed a sink with no boxed enumerator. See <see cref="Push"/>.</summary>
internal interface IPushable<T>
{
    bool PushInto<TSink>(ref TSink sink) where TSink : struct, ISink<T>;
}
