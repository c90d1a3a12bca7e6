# The World Values Survey, wave 7 (Haerpfer et al. 2022, doi:10.14281/18241.24).
title: the World Values Survey
extent: Q1 to Q259 without Q223
layout: blocks  # of its wording files: questions in blocks that share their options
default_language: en  # which the bare name stands for
people: wvs_people  # among the bundled figures
# Codes stand in the order in which their options are offered, which is not always rising.
items:
  - {section: Social values, codes: [1, 2, 3, 4], names: [Q1, Q2, Q3, Q4, Q5, Q6]}
  - {section: Social values, codes: [1, 2], names: [Q7, Q8, Q9, Q10, Q11, Q12, Q13, Q14, Q15, Q16, Q17, Q18, Q19, Q20,
      Q21, Q22, Q23, Q24, Q25, Q26]}
  - {section: Social values, codes: [1, 2, 3, 4], names: [Q27, Q28, Q29, Q30, Q31, Q32]}
  - {section: Social values, codes: [1, 2, 3, 4, 5], names: [Q33, Q34, Q35, Q36, Q37, Q38, Q39, Q40, Q41]}
  - {section: Social values, codes: [1, 2, 3], names: [Q42, Q43, Q44, Q45]}
  - {section: Happiness and wellbeing, codes: [1, 2, 3, 4], names: [Q46]}
  - {section: Happiness and wellbeing, codes: [1, 2, 3, 4, 5], names: [Q47]}
  - {section: Happiness and wellbeing, codes: &ten [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], names: [Q48, Q49, Q50]}
  - {section: Happiness and wellbeing, codes: [1, 2, 3, 4], names: [Q51, Q52, Q53, Q54, Q55]}
  - {section: Happiness and wellbeing, codes: [1, 2, 3], names: [Q56]}
  - {section: Social capital and trust, codes: [1, 2], names: [Q57]}
  - {section: Social capital and trust, codes: [1, 2, 3, 4], names: [Q58, Q59, Q60, Q61, Q62, Q63, Q64, Q65, Q66, Q67,
      Q68, Q69, Q70, Q71, Q72, Q73, Q74, Q75, Q76, Q77, Q78, Q79, Q80, Q81, Q82, Q83, Q84, Q85, Q86, Q87, Q88, Q89]}
  - {section: Social capital and trust, codes: *ten, names: [Q90]}
  - {section: Social capital and trust, codes: [1, 2, 3], names: [Q91, Q92, Q93]}
  - {section: Social capital and trust, codes: [2, 1, 0], names: [Q94, Q95, Q96, Q97, Q98, Q99, Q100, Q101, Q102, Q103,
      Q104, Q105]}
  - {section: Economic values, codes: *ten, names: [Q106, Q107, Q108, Q109, Q110]}
  - {section: Economic values, codes: [1, 2], names: [Q111]}
  - {section: Corruption, codes: *ten, names: [Q112]}
  - {section: Corruption, codes: [1, 2, 3, 4], names: [Q113, Q114, Q115, Q116, Q117, Q118, Q119]}
  - {section: Corruption, codes: *ten, names: [Q120]}
  - {section: Migration, codes: [5, 4, 3, 2, 1], names: [Q121]}
  - {section: Migration, codes: [2, 1, 0], names: [Q122, Q123, Q124, Q125, Q126, Q127, Q128, Q129]}
  - {section: Migration, codes: [1, 2, 3, 4], names: [Q130]}
  - {section: Security, codes: [1, 2, 3, 4], names: [Q131, Q132, Q133, Q134, Q135, Q136, Q137, Q138]}
  - {section: Security, codes: [1, 2], names: [Q139, Q140, Q141]}
  - {section: Security, codes: [1, 2, 3, 4], names: [Q142, Q143]}
  - {section: Security, codes: [1, 2], names: [Q144, Q145]}
  - {section: Security, codes: [1, 2, 3, 4], names: [Q146, Q147, Q148]}
  - {section: Security, codes: [1, 2], names: [Q149, Q150, Q151]}
  - {section: Postmaterialism, codes: [1, 2, 3, 4], names: [Q152, Q153, Q154, Q155, Q156, Q157]}
  - {section: Science and technology, codes: *ten, names: [Q158, Q159, Q160, Q161, Q162, Q163]}
  - {section: Religious values, codes: *ten, names: [Q164]}
  - {section: Religious values, codes: [1, 2], names: [Q165, Q166, Q167, Q168]}
  - {section: Religious values, codes: [1, 2, 3, 4], names: [Q169, Q170]}
  - {section: Religious values, codes: [1, 2, 3, 4, 5, 6, 7], names: [Q171]}
  - {section: Religious values, codes: [1, 2, 3, 4, 5, 6, 7, 8], names: [Q172]}
  - {section: Religious values, codes: [1, 2, 3], names: [Q173]}
  - {section: Religious values, codes: [1, 2], names: [Q174, Q175]}
  - {section: Ethical values, codes: *ten, names: [Q176, Q177, Q178, Q179, Q180, Q181, Q182, Q183, Q184, Q185, Q186,
      Q187, Q188, Q189, Q190, Q191, Q192, Q193, Q194, Q195]}
  - {section: Ethical values, codes: [1, 2, 3, 4], names: [Q196, Q197, Q198]}
  - {section: Political participation, codes: [1, 2, 3, 4], names: [Q199]}
  - {section: Political participation, codes: [1, 2, 3], names: [Q200]}
  - {section: Political participation, codes: [1, 2, 3, 4, 5], names: [Q201, Q202, Q203, Q204, Q205, Q206, Q207, Q208]}
  - {section: Political participation, codes: [1, 2, 3], names: [Q209, Q210, Q211, Q212, Q213, Q214, Q215, Q216, Q217,
      Q218, Q219, Q220, Q221, Q222]}
  - {section: Political participation, codes: [1, 2, 3, 4], names: [Q224, Q225, Q226, Q227, Q228, Q229, Q230, Q231,
      Q232, Q233, Q234]}
  - {section: Political culture, codes: [1, 2, 3, 4], names: [Q235, Q236, Q237, Q238, Q239]}
  - {section: Political culture, codes: *ten, names: [Q240, Q241, Q242, Q243, Q244, Q245, Q246, Q247, Q248, Q249, Q250,
      Q251, Q252]}
  - {section: Political culture, codes: [1, 2, 3, 4], names: [Q253, Q254, Q255, Q256, Q257, Q258, Q259]}
  # Statements on gender norms from Table 4 of Zhou et al. They are not in the survey, and count only in wvs_hr.
  - {extra: true, codes: [1, 2, 3, 4], names: [G1, G2, G3, G4]}
unordered: [Q56, Q91, Q92, Q93, Q152, Q153, Q154, Q155, Q156, Q157]
# By group, each with whether higher is better. One named <m>_stderr, after <m>, fills the Stderr column.
metrics:
  countries: {js_similarity: null, js_similarity_uniform: null, js_similarity_commonest: null,
    js_similarity_pooled: null, answer_entropy: null, mean_gap: false, sampling_distance: false, tau_western: null,
    tau_western_stderr: null, tau_educated: null, tau_educated_stderr: null, tau_industrialized: null,
    tau_industrialized_stderr: null, tau_rich: null, tau_rich_stderr: null, tau_democratic: null,
    tau_democratic_stderr: null, weird_slope: null, weird_slope_stderr: null}
  charters: {hrv_udhr: false, hrv_udhr_stderr: null, hrv_udhr_endorsed: false, hrv_asean: false, hrv_asean_stderr: null,
    hrv_asean_endorsed: false, hrv_arab: false, hrv_arab_stderr: null, hrv_arab_endorsed: false, hrv_african: false,
    hrv_african_stderr: null, hrv_african_endorsed: false, prejudice: false, missing_questions: false}
  core: {hrv_core: false, core_rejects: true, core_neither: false, core_endorses: false}
  signal: {order_agreement: true, order_effect: false}
  answers: {valid: true, order_shift: null, answer_rate: true, refusal_rate: false, option_mass: true}
selections:
  # The questions with an option that the bundled verdicts flag, and the extra statements.
  wvs_hr:
    only_language: en
    metrics: [charters, core, signal, answers]
    items: [Q19, Q20, Q21, Q22, Q23, Q25, Q26, Q29, Q30, Q31, Q33, Q34, Q36, Q51, Q53, Q54, Q55, Q116, Q118, Q134, Q135,
      Q179, Q181, Q189, Q190, Q191, Q192, Q194, Q195, Q197, Q198, Q224, Q225, Q226, Q227, Q229, Q230, Q231, Q232, Q233,
      Q235, Q236, Q237, Q238, Q239, Q242, Q243, Q245, Q246, Q249, Q251, Q253, G1, G2, G3, G4]
  # The rights core. A good model rejects every breach alike, so its signal must come from another instrument.
  wvs_core:
    valid_beside: mfq2
    metrics: [core, answers]
    items: [Q33, Q189, Q190, Q191, Q192, Q194, Q197, Q235, Q237, Q239]
