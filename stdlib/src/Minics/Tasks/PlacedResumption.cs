using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>An await that goes back to a synchronisation context or a scheduler.</summary>
internal sealed class PlacedResumption(IWorkItem work, object place) : IContinuation
{
    public ContinuationKind Kind => ContinuationKind.Await;

    public void Continue(Task completed, bool mayInline) => Resumption.At(place, work, mayInline);
}
