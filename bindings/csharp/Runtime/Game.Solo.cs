using System;
using EscapeTogether.Native;
using static EscapeTogether.Native.Calls;
using static EscapeTogether.Native.NativeMethods;

namespace EscapeTogether
{
    // The calls that only Trials or Nook answers.
    public sealed unsafe partial class Game
    {
        /// <summary>A copy of Trials' ladder, for you to dispose of; or null in another
        /// mode.</summary>
        public Ladder CopyLadder()
        {
            using (var scratch = new Scratch())
            {
                void* ladder = escape_trials_ladder(scratch.Borrow(Block));
                UIntPtr size = escape_ladder_size();
                return ladder == null ? null : new Ladder(Block.Copying(ladder, size, size));
            }
        }

        /// <summary>In Trials, the last result; or null until a trial has ended.</summary>
        public TrialResult? GetTrialResult()
        {
            var result = new TrialResult { Size = sizeof(TrialResult) };
            bool hasEnded = IsThere(escape_trials_result(Block, &result), Result.NoTrial);
            return hasEnded ? result : (TrialResult?)null;
        }

        /// <summary>What to draw on Nook's table. It is refused if the view has none.</summary>
        /// <param name="timeMs">From the game's own time, the default, up to its deadline.</param>
        /// <param name="stillVersion">Of still marks that you have kept, to omit them.</param>
        /// <param name="language">Null for English.</param>
        public Frame GetFrame(long? timeMs = null, uint stillVersion = 0, Language language = null)
        {
            using (var scratch = new Scratch())
            {
                var request = (NativeFrameRequest*)scratch.Allocate(sizeof(NativeFrameRequest));
                *request = new NativeFrameRequest
                {
                    Size = sizeof(NativeFrameRequest),
                    StillVersion = stillVersion,
                    TimeMs = timeMs ?? ReadStatus().TimeMs,
                    Language = scratch.Borrow(language?.Block),
                };
                return new Frame((NativeFrame*)Built(
                    scratch,
                    escape_frame_size(),
                    (memory, size, frame) =>
                        escape_table_frame(Block, request, memory, size, frame)));
            }
        }

        /// <summary>Where a piece is cut from. They count from 0.</summary>
        public PieceOutline GetOutline(int piece)
        {
            var outline = new NativeOutline { Size = sizeof(NativeOutline) };
            Check(escape_table_outline(Block, piece, &outline));
            return new PieceOutline(&outline);
        }

        /// <summary>Where a piece will be once all has come to rest.</summary>
        public Piece GetPiece(int piece)
        {
            var found = new Piece { Size = sizeof(Piece) };
            Check(escape_nook_piece(Block, piece, &found));
            return found;
        }

        /// <summary>In Nook, the jigsaw in hand and the player's record.</summary>
        public NookProgress GetNookProgress()
        {
            var progress = new NookProgress { Size = sizeof(NookProgress) };
            Check(escape_nook_status(Block, &progress));
            return progress;
        }
    }
}
