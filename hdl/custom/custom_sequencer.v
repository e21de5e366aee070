// Steps through the microcode. A word passes three cycles:
//
//   fetch     it is read from the ROM, and says which word is next, and after what pause
//   resolve   each of its addresses is XORed with what its mode names: a digit of k, say
//   execute   it drives the datapath, straight from flip-flops
//
// A key bit thus chooses between two registers, and never between two ways through the program. Without BRANCHES
// nothing that depends on k or P can reach the program counter, so the time is fixed by construction.

`default_nettype none

module custom_sequencer #(
  parameter integer PC_BITS = 8,
  parameter integer READS = 2,
  parameter integer WRITES = 1,
  parameter integer WINDOW = 1,
  parameter integer STAGES = 1,
  parameter [0:0]   BRANCHES = 1'b0,
  // From the microcode's layout.
  parameter integer INSTRUCTION_BITS = 116
) (
  input  wire                        clk_i,
  input  wire                        rst_ni,
  input  wire                        start_i,
  input  wire [STAGES*WINDOW-1:0]    digits_i,
`ifdef MASKED
  input  wire [STAGES-1:0]           written_i,
`endif
  input  wire                        negative_i,
  input  wire                        more_i,
  input  wire [1:0]                  zero_i,
  output wire                        advance_o,
  output wire                        recode_o,
  output wire [INSTRUCTION_BITS-1:0] instruction_o
);
  // From the microcode's layout. The header of custom_rom explains each field.
  localparam integer WORD_BITS = 145;
  localparam integer FLOW_AT = 141, FLOW_BITS = 4;
  localparam integer UNLESS_AT = 140;
  localparam integer TARGET_AT = 129, TARGET_BITS = 11;
  localparam integer PAUSE_AT = 118, PAUSE_BITS = 11;
  localparam integer KEY_AT = 116, KEY_BITS = 2;
  localparam integer INSTRUCTION_AT = 0;
  localparam integer READ_AT = 0, READ_BITS = 11;
  localparam integer WRITE_AT = 97, WRITE_BITS = 17;
  localparam integer ACCESS_AT = 0, ACCESS_BITS = 11;
  localparam integer ADDRESS_AT = 0, ADDRESS_BITS = 7;
  localparam integer MODE_AT = 7, MODE_BITS = 4;
  localparam FLOW_STOP = 4'd1;
  localparam FLOW_COUNT = 4'd2;
  localparam FLOW_REPEAT = 4'd3;
  localparam FLOW_JUMP = 4'd4;
  localparam FLOW_IF_MORE = 4'd5;
  localparam FLOW_IF_DIGIT = 4'd6;
  localparam FLOW_IF_A = 4'd7;
  localparam FLOW_IF_B = 4'd8;
  localparam KEY_ADVANCE = 2'd1;
  localparam KEY_RECODE = 2'd2;
  localparam MODE_COUNT = 4'd1;
  localparam MODE_FLAG_B = 4'd2;
  localparam MODE_SIGN = 4'd3;
  localparam MODE_DIGIT = 4'd4;   // plus the stage of the loop

  // ---- Fetch. ----

  reg                        running_q;
  reg [PC_BITS-1:0]          pc_q;
  reg [PAUSE_BITS-1:0]       pause_q;
  reg [TARGET_BITS-1:0]      count_q;     // the times that a loop has yet to be repeated
  reg                        fetches_q;   // it runs, and no pause is left
  reg                        counts_q;    // count_q is not 0
  reg [KEY_BITS-1:0]         key_q;
  reg [INSTRUCTION_BITS-1:0] fetched_q;

  wire [WORD_BITS-1:0] word;

  custom_rom rom (.address_i(pc_q), .word_o(word));

  // The way from one address to the next is the longest in the core. So the two tests on it are made a cycle early.
  wire [FLOW_BITS-1:0]   flow    = word[FLOW_AT +: FLOW_BITS];
  wire [TARGET_BITS-1:0] target  = word[TARGET_AT +: TARGET_BITS];
  wire [PAUSE_BITS-1:0]  pause   = word[PAUSE_AT +: PAUSE_BITS];
  wire                   repeats = flow == FLOW_REPEAT && counts_q;

  wire holds = flow == FLOW_IF_MORE  && more_i
            || flow == FLOW_IF_DIGIT && digits_i[0]
            || flow == FLOW_IF_A     && zero_i[0]
            || flow == FLOW_IF_B     && zero_i[1];
  wire jumps = repeats || BRANCHES && (flow == FLOW_JUMP || holds != word[UNLESS_AT]);

  always @(posedge clk_i) begin
    if (!rst_ni || start_i) begin
      running_q <= rst_ni;
      pc_q      <= 0;
      pause_q   <= 0;
      count_q   <= 0;
      fetches_q <= rst_ni;
      counts_q  <= 1'b0;
    end else if (fetches_q) begin
      running_q <= flow != FLOW_STOP;
      fetches_q <= flow != FLOW_STOP && pause == 0;
      pc_q      <= jumps ? target[PC_BITS-1:0] : pc_q + 1'b1;
      pause_q   <= pause;
      if (flow == FLOW_COUNT) begin
        count_q  <= target;
        counts_q <= target != 0;
      end else if (repeats) begin
        count_q  <= count_q - 1'b1;
        counts_q <= count_q != 1;
      end
    end else if (running_q) begin
      pause_q   <= pause_q - 1'b1;
      fetches_q <= pause_q == 1;
    end
  end

  always @(posedge clk_i) begin
    key_q     <= rst_ni && fetches_q ? word[KEY_AT +: KEY_BITS] : {KEY_BITS{1'b0}};
    fetched_q <= rst_ni && fetches_q ? word[INSTRUCTION_AT +: INSTRUCTION_BITS] : {INSTRUCTION_BITS{1'b0}};
  end

  // ---- Resolve. ----

  reg [INSTRUCTION_BITS-1:0] instruction_d, instruction_q;

  // What each mode XORs into an address.
  reg [2**MODE_BITS*ADDRESS_BITS-1:0] offsets;

  always @* begin : gather
    integer s;
    offsets = 0;
    offsets[MODE_COUNT*ADDRESS_BITS +: WINDOW] = count_q[WINDOW-1:0];
    offsets[MODE_FLAG_B*ADDRESS_BITS]          = zero_i[1];
    offsets[MODE_SIGN*ADDRESS_BITS]            = negative_i;
    for (s = 0; s < STAGES; s = s + 1) begin
      offsets[MODE_DIGIT*ADDRESS_BITS + s*ADDRESS_BITS +: WINDOW] = digits_i[s*WINDOW +: WINDOW];
`ifdef MASKED
      offsets[MODE_DIGIT*ADDRESS_BITS + (STAGES + s)*ADDRESS_BITS] = written_i[s];
`endif
    end
  end

  // An access with its final address, and no mode.
  function [ACCESS_BITS-1:0] resolved(input [ACCESS_BITS-1:0] access, input [2**MODE_BITS*ADDRESS_BITS-1:0] by_mode);
    integer mode;
    begin
      resolved = 0;
      resolved[ADDRESS_AT +: ADDRESS_BITS] = access[ADDRESS_AT +: ADDRESS_BITS];
      for (mode = 1; mode < 2**MODE_BITS; mode = mode + 1) begin
        if (access[MODE_AT +: MODE_BITS] == mode[MODE_BITS-1:0]) begin
          resolved[ADDRESS_AT +: ADDRESS_BITS] = access[ADDRESS_AT +: ADDRESS_BITS] ^ by_mode[mode*ADDRESS_BITS +: ADDRESS_BITS];
        end
      end
    end
  endfunction

  always @* begin : resolve
    integer i;
    instruction_d = fetched_q;
    for (i = 0; i < READS; i = i + 1) begin
      instruction_d[READ_AT + i*READ_BITS +: ACCESS_BITS] = resolved(fetched_q[READ_AT + i*READ_BITS +: ACCESS_BITS], offsets);
    end
    for (i = 0; i < WRITES; i = i + 1) begin
      instruction_d[WRITE_AT + i*WRITE_BITS + ACCESS_AT +: ACCESS_BITS] =
        resolved(fetched_q[WRITE_AT + i*WRITE_BITS + ACCESS_AT +: ACCESS_BITS], offsets);
    end
  end

  always @(posedge clk_i) instruction_q <= rst_ni ? instruction_d : {INSTRUCTION_BITS{1'b0}};

  assign advance_o     = key_q == KEY_ADVANCE;
  assign recode_o      = key_q == KEY_RECODE;
  assign instruction_o = instruction_q;
endmodule

`default_nettype wire
