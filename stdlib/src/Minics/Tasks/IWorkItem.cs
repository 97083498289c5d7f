namespace Minics.Tasks;

/// <summary>Something that the pool runs. It enters its own execution context.</summary>
internal interface IWorkItem
{
    void Run();
}
