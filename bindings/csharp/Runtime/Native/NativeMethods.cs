using System;
using System.Runtime.InteropServices;
using static System.Runtime.InteropServices.CallingConvention;

namespace EscapeTogether.Native
{
    /// <summary>The C functions. Each takes only numbers, pointers, blittable structs and handles,
    /// so that an ahead-of-time compiler has nothing to marshal.</summary>
    internal static unsafe class NativeMethods
    {
#if ESCAPE_STATIC || (!UNITY_EDITOR && (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS))
        private const string Name = "__Internal";
#else
        private const string Name = "escape";
#endif

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern int escape_version();

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern byte* escape_version_text();

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern byte* escape_result_name(Result result);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern byte* escape_result_message(Result result);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern IntPtr escape_puzzle_at(int index);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern IntPtr escape_puzzle_find(byte* id);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_puzzle_describe(IntPtr puzzle, NativePuzzleInfo* info);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_setup_begin(NativeSetup* setup, Mode mode, ulong seed);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern UIntPtr escape_game_size(NativeSetup* setup);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern UIntPtr escape_game_least_size(NativeSetup* setup);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_game_create(
            NativeSetup* setup, Block memory, UIntPtr size, IntPtr* game);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_game_resize(Block game, UIntPtr size);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_game_advance(Block game, long timeMs);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern long escape_game_deadline(Block game);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_game_apply(Block game, NativeAction* action);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern UIntPtr escape_view_size(Block game);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_game_view(
            Block game, NativeViewRequest* request, void* memory, UIntPtr size, void** view);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_game_next_event(
            Block game, int seat, void* language, NativeEvent* taken);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_game_status(Block game, NativeStatus* status);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_node_pose(
            NativeNode* node, long timeMs, NodePose* pose);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_game_save(
            Block game, byte* buffer, UIntPtr capacity, UIntPtr* length);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern UIntPtr escape_load_size(byte* save, UIntPtr length);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_game_load(
            byte* save, UIntPtr length, Block memory, UIntPtr size, IntPtr* game);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern ulong escape_game_hash(Block game);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_replay_start(
            Block game, byte* buffer, UIntPtr capacity, UIntPtr* length);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_replay_record(
            long timeMs, NativeAction* action, byte* buffer, UIntPtr capacity, UIntPtr* length);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_replay_end(
            Block game, byte* buffer, UIntPtr capacity, UIntPtr* length);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_replay_open(
            byte* replay, UIntPtr length, UIntPtr* offset, Block memory, UIntPtr size,
            IntPtr* game);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_replay_step(
            Block game, byte* records, UIntPtr length, UIntPtr* offset);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern UIntPtr escape_talk_size();

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern UIntPtr escape_talk_least_size();

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_talk_create(Block memory, UIntPtr size, IntPtr* talk);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_talk_resize(Block talk, UIntPtr size);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_talk_say(Block talk, int seat, byte* text);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_talk_point(
            Block talk, int seat, PointerKind pointer, StagePoint place, long timeMs);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern long escape_talk_deadline(Block talk, long timeMs);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_clean_text(byte* text, byte* clean, UIntPtr capacity);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern UIntPtr escape_frame_size();

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_table_frame(
            Block game, NativeFrameRequest* request, void* memory, UIntPtr size, void** frame);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_table_outline(
            Block game, int piece, NativeOutline* outline);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_nook_code(
            int pieceCount, int hasRotation, ulong seed, byte* code);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_nook_status(Block game, NookProgress* progress);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_nook_piece(Block game, int number, Piece* piece);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern UIntPtr escape_ladder_size();

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_ladder_create(
            NativeLadderSetup* setup, Block memory, UIntPtr size, IntPtr* ladder);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_ladder_save(
            Block ladder, byte* buffer, UIntPtr capacity, UIntPtr* length);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_ladder_load(
            NativeLadderSetup* setup, byte* save, UIntPtr length, Block memory, UIntPtr size,
            IntPtr* ladder);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_ladder_begin(
            Block ladder, int kind, Token token, Token wildBecomes, TrialTerms* terms);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_ladder_report(
            Block ladder, Outcome outcome, int winnings, TrialResult* result);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_ladder_reflect(Block ladder, int kind);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_ladder_discard(Block ladder, Token token);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_ladder_status(Block ladder, LadderProgress* progress);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_ladder_standing(
            Block ladder, int kind, KindStanding* standing);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern void* escape_trials_ladder(void* game);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_trials_result(Block game, TrialResult* result);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_profile_begin(NativeProfile* profile);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_profile_set(
            NativeProfile* profile, byte* key, byte* text);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_profile_get(
            NativeProfile* profile, int index, NativeProfileEntry* entry);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_profile_learn(NativeProfile* profile, Block game);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_profile_take_in(
            NativeProfile* profile, NativeCouple* learnt, NativeEvening* evening);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern int escape_profile_tier(NativeProfile* profile);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern ChatFlags escape_chat_flags(byte* text);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Result escape_master_status(Block game, NativeMasterReport* report);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern byte* escape_master_vocabulary();
    }
}
