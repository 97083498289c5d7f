namespace Minics.Tasks;

/// <summary>The key of a value in an execution context.</summary>
internal interface IAsyncLocal
{
    bool HasListener { get; }

    void NotifyChange(object previous, object current, bool isSwitch);
}
